package dev.candor.contract;

import java.util.List;

/**
 * Something wrong with a contract that has loaded.
 *
 * @param keys where it is in the file, as in {@code [metrics, revenue, expr]}; a list's items are named by their index
 */
public record ContractProblem(List<String> keys, String message) {}
