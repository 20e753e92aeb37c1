# Adds an entry to the ledger: pwf ledger append.
[CmdletBinding(PositionalBinding = $false)]
param(
    [Parameter(Position = 0)] [string] $Event,
    [Parameter(Position = 1)] [string] $Summary,
    [string] $Agent,
    [string] $Phase,
    [string[]] $Files
)
& "$PSScriptRoot/pwf-launcher.ps1" $MyInvocation ([ordered]@{
    Event = ''
    Summary = ''
    Agent = '--agent'
    Phase = '--phase'
    Files = '--files'
})
exit $LASTEXITCODE
