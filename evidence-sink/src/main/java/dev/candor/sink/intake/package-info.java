@NullMarked
package dev.candor.sink.intake;

import org.jspecify.annotations.NullMarked;
