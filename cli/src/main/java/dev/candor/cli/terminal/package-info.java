@NullMarked
package dev.candor.cli.terminal;

import org.jspecify.annotations.NullMarked;
