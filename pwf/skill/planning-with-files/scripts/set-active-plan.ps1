# Selects, lists, archives and restores plans: pwf use, list, archive and restore.
[CmdletBinding(PositionalBinding = $false)]
param(
    [Parameter(Position = 0)] [string] $PlanId,
    [Alias('l')] [switch] $List,
    [switch] $Json,
    [switch] $Archived,
    [string] $Limit,
    [string] $Offset,
    [string] $Archive,
    [string] $Restore,
    [switch] $Yes,
    [Alias('verify-root')] [switch] $VerifyRoot,
    [Alias('h')] [switch] $Help
)
& "$PSScriptRoot/pwf-launcher.ps1" $MyInvocation ([ordered]@{
    Help = '--help'
    List = '--list'
    Json = '--json'
    Archived = '--archived'
    Limit = '--limit'
    Offset = '--offset'
    Archive = '--archive'
    Restore = '--restore'
    Yes = '--yes'
    VerifyRoot = '--verify-root'
    PlanId = ''
})
exit $LASTEXITCODE
