@NullMarked
package dev.candor.demo;

import org.jspecify.annotations.NullMarked;
