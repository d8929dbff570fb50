@NullMarked
package dev.candor.cli.outline;

import org.jspecify.annotations.NullMarked;
