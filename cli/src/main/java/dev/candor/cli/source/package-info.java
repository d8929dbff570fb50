@NullMarked
package dev.candor.cli.source;

import org.jspecify.annotations.NullMarked;
