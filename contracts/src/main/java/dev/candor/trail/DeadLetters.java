package dev.candor.trail;

import dev.candor.message.DeadLetter;
import java.util.List;

/** The records that were set aside, newest first. */
public record DeadLetters(List<DeadLetter> deadLetters) {}
