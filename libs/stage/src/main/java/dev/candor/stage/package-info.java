@NullMarked
package dev.candor.stage;

import org.jspecify.annotations.NullMarked;
