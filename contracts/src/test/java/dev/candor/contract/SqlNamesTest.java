package dev.candor.contract;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SqlNamesTest {
    @Test
    void aQuoteInANameCannotEndIt() {
        assertThat(SqlNames.qualified("a.b", "c\"d")).isEqualTo("\"a.b\".\"c\"\"d\"");
    }

    @Test
    void findsANameHoweverItIsSpelled() {
        assertThat(SqlNames.mentions("lower(ENDEREÇO)", "endereço")).isTrue();
        assertThat(SqlNames.mentions("trim(\"Phone #\")", "Phone #")).isTrue();
        assertThat(SqlNames.mentions("trim(\"a\"\"b\")", "a\"b")).isTrue();
        assertThat(SqlNames.mentions("email_verified", "email")).isFalse();
    }
}
