# Shared by the PowerShell launchers: respells a launcher's parameters, runs pwf, and exits as it did.
param(
    # The launcher's $MyInvocation.
    $Call,
    # Each parameter's sh flag, in the order that sh expects; '' for a positional argument.
    $Flags,
    # Lines for pwf's stdin. Without them pwf shares this process's stdin.
    $Lines
)
$ErrorActionPreference = 'Stop'

$pwf = @PWF@
if (-not [IO.File]::Exists($pwf)) {
    $found = @(Get-Command pwf -CommandType Application -ErrorAction Ignore)
    if (-not $found) {
        [Console]::Error.WriteLine("Error: $pwf is gone and no pwf is on PATH. Install pwf again.")
        exit 127
    }
    $pwf = $found[0].Path
}

# Started by another process with a literal -File, pwf writes its own bytes to stdout. Any other
# caller gets lines in the pipeline, where only ASCII JSON survives every console code page.
$direct = -not $Call.Line -and [Environment]::GetCommandLineArgs() -contains '-File'

$words = @('script')
if (-not $direct) { $words += '--ascii' }
$words += $Call.MyCommand.Name
foreach ($name in $Flags.Keys) {
    if (-not $Call.BoundParameters.ContainsKey($name)) { continue }
    $value = $Call.BoundParameters[$name]
    if ($value -is [switch]) {
        if ($value) { $words += $Flags[$name] }
    } elseif ($Flags[$name]) {
        $words += $Flags[$name], ($value -join ',')
    } else {
        $words += $value
    }
}

# The call operator would expand globs and, in older versions, drop quotes and empty strings.
# .NET splits this string by the same rules on every system.
$quoted = foreach ($word in $words) { '"' + ($word -replace '(\\*)"', '$1$1\"' -replace '(\\+)\z', '$1$1') + '"' }
$start = [Diagnostics.ProcessStartInfo]::new($pwf, $quoted -join ' ')
$start.UseShellExecute = $false
$start.WorkingDirectory = $ExecutionContext.SessionState.Path.CurrentFileSystemLocation.ProviderPath
$start.RedirectStandardInput = [bool]$Lines
if (-not $direct) {
    $start.RedirectStandardOutput = $true
    $start.StandardOutputEncoding = [Text.Encoding]::UTF8
}

$process = [Diagnostics.Process]::Start($start)
if ($Lines) {
    $bytes = [Text.Encoding]::UTF8.GetBytes($Lines -join "`n")
    # An asynchronous write does not throw when pwf has no use for its stdin and has closed it.
    $null = [Threading.Tasks.Task]::WaitAny($process.StandardInput.BaseStream.WriteAsync($bytes, 0, $bytes.Length))
    $process.StandardInput.BaseStream.Dispose()
}
if (-not $direct) {
    while ($null -ne ($line = $process.StandardOutput.ReadLine())) { $line }
}
$process.WaitForExit()
exit $process.ExitCode
