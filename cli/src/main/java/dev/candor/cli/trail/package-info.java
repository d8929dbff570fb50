@NullMarked
package dev.candor.cli.trail;

import org.jspecify.annotations.NullMarked;
