@NullMarked
package dev.candor.cli.eval;

import org.jspecify.annotations.NullMarked;
