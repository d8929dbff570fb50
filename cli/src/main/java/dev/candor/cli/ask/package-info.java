@NullMarked
package dev.candor.cli.ask;

import org.jspecify.annotations.NullMarked;
