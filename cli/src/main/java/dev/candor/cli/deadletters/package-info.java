@NullMarked
package dev.candor.cli.deadletters;

import org.jspecify.annotations.NullMarked;
