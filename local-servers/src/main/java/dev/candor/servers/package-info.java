@NullMarked
package dev.candor.servers;

import org.jspecify.annotations.NullMarked;
