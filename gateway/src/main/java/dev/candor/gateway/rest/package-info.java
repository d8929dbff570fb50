@NullMarked
package dev.candor.gateway.rest;

import org.jspecify.annotations.NullMarked;
