@NullMarked
package dev.candor.cli.mcp;

import org.jspecify.annotations.NullMarked;
