@NullMarked
package dev.candor.gateway.mcp;

import org.jspecify.annotations.NullMarked;
