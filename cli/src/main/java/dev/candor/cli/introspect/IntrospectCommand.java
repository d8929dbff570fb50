package dev.candor.cli.introspect;

import picocli.CommandLine.Command;

@Command(name = "introspect")
public final class IntrospectCommand {}
