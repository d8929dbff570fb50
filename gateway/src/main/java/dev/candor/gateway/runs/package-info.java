@NullMarked
package dev.candor.gateway.runs;

import org.jspecify.annotations.NullMarked;
