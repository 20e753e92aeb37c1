# Records, shows or clears the plan's SHA-256: pwf attest.
[CmdletBinding(PositionalBinding = $false)]
param(
    [switch] $Show,
    [switch] $Clear,
    [string] $Target
)
& "$PSScriptRoot/pwf-launcher.ps1" $MyInvocation ([ordered]@{
    Show = '--show'
    Clear = '--clear'
    Target = '--target'
})
exit $LASTEXITCODE
