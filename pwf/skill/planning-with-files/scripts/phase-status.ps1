# Sets a phase's status: pwf phase.
[CmdletBinding(PositionalBinding = $false)]
param(
    [Parameter(Position = 0)] [string] $Phase,
    [Parameter(Position = 1)] [string] $Status
)
& "$PSScriptRoot/pwf-launcher.ps1" $MyInvocation ([ordered]@{
    Phase = ''
    Status = ''
})
exit $LASTEXITCODE
