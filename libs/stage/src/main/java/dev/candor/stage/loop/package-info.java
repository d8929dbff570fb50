@NullMarked
package dev.candor.stage.loop;

import org.jspecify.annotations.NullMarked;
