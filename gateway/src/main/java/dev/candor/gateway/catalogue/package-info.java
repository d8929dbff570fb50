@NullMarked
package dev.candor.gateway.catalogue;

import org.jspecify.annotations.NullMarked;
