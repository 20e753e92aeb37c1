# Prints the selected plan's folder: pwf resolve.
[CmdletBinding(PositionalBinding = $false)]
param(
    [Parameter(Position = 0)] [string] $PlanRoot,
    [switch] $CheckAmbiguity
)
& "$PSScriptRoot/pwf-launcher.ps1" $MyInvocation ([ordered]@{
    CheckAmbiguity = '--check-ambiguity'
    PlanRoot = ''
})
exit $LASTEXITCODE
