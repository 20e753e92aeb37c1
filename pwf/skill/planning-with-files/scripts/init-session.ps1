# Creates a plan: pwf init.
[CmdletBinding(PositionalBinding = $false)]
param(
    [Parameter(Position = 0, ValueFromRemainingArguments = $true)] [string[]] $ProjectName,
    [string] $Template,
    [switch] $PlanDir,
    [switch] $Autonomous,
    [switch] $Gated,
    [Alias('h')] [switch] $Help
)
& "$PSScriptRoot/pwf-launcher.ps1" $MyInvocation ([ordered]@{
    Help = '--help'
    Template = '--template'
    PlanDir = '--plan-dir'
    Autonomous = '--autonomous'
    Gated = '--gated'
    ProjectName = ''
})
exit $LASTEXITCODE
