@NullMarked
package dev.candor.sink.store;

import org.jspecify.annotations.NullMarked;
