@NullMarked
package dev.candor.stage.contracts;

import org.jspecify.annotations.NullMarked;
