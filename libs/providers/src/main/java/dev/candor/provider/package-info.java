@NullMarked
package dev.candor.provider;

import org.jspecify.annotations.NullMarked;
