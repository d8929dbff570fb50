package dev.candor.cli.key;

import picocli.CommandLine.Command;

@Command(name = "key", description = "Make an API key.", subcommands = CreateKeyCommand.class)
public final class KeyCommand {}
