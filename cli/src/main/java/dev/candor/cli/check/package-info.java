@NullMarked
package dev.candor.cli.check;

import org.jspecify.annotations.NullMarked;
