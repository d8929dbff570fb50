package dev.candor.cli.dbt;

import picocli.CommandLine.Command;

@Command(name = "import")
public final class ImportCommand {}
