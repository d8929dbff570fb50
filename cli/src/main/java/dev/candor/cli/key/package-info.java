@NullMarked
package dev.candor.cli.key;

import org.jspecify.annotations.NullMarked;
