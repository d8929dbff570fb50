package dev.candor.gateway.catalogue;

import com.fasterxml.jackson.annotation.JsonUnwrapped;

/** A part of the catalogue, with the version of the contract that it was read from. */
public record Page<T>(
        String contract,
        String contractVersion,
        @JsonUnwrapped T content) {}
