package dev.candor.cli.check;

import picocli.CommandLine.Command;

@Command(name = "check")
public final class CheckCommand {}
