# Summarises the ledger: pwf ledger summary.
[CmdletBinding(PositionalBinding = $false)]
param(
    [Parameter(Position = 0)] [string] $PlanDir
)
& "$PSScriptRoot/pwf-launcher.ps1" $MyInvocation ([ordered]@{
    PlanDir = ''
})
exit $LASTEXITCODE
