@NullMarked
package dev.candor.contract;

import org.jspecify.annotations.NullMarked;
