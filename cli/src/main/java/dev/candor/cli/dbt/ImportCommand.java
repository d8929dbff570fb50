package dev.candor.cli.dbt;

import picocli.CommandLine.Command;

@Command(name = "import", description = "Print a contract from another tool's project.", subcommands = DbtCommand.class)
public final class ImportCommand {}
