@NullMarked
package dev.candor.sink.chain;

import org.jspecify.annotations.NullMarked;
