package dev.candor.contract;

import java.util.List;

/** A many-to-one reference. The two lists of columns pair up by position. */
public record ForeignKey(String table, List<String> columns, String toTable, List<String> toColumns) {}
