@NullMarked
package dev.candor.stage.bus;

import org.jspecify.annotations.NullMarked;
