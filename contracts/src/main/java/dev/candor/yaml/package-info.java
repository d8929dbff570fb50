@NullMarked
package dev.candor.yaml;

import org.jspecify.annotations.NullMarked;
