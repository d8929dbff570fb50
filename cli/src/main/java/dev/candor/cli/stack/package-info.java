@NullMarked
package dev.candor.cli.stack;

import org.jspecify.annotations.NullMarked;
