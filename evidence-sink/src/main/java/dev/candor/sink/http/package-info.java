@NullMarked
package dev.candor.sink.http;

import org.jspecify.annotations.NullMarked;
