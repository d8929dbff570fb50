@NullMarked
package dev.candor.cli.dbt;

import org.jspecify.annotations.NullMarked;
