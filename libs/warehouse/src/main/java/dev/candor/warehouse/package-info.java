@NullMarked
package dev.candor.warehouse;

import org.jspecify.annotations.NullMarked;
