package dev.candor.cli.outline;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PersonalDataTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            orders, billingEmail, text
            orders, EMAIL_ID, text
            orders, tel, bigint
            orders, homephone2, text
            orders, ship_address_line_1, text
            orders, ZIPCode, integer
            orders, contactname, text
            orders, payload, jsonb
            orders, origin, inet
            logins, password_hash, bytea
            logins, APIKey, text
            logins, refresh_token, uuid
            hr.employees, Name, text
            hr.employees, national_id, bigint
            hr.employees, DateOfBirth, date
            hr.employees, photo, blob
            pedidos, Endereço, text
            заказы, Телефон, text
            订单, 客户姓名, text
            """)
    void withholds(String table, String column, String type) {
        assertThat(PersonalData.guess(table, column, type)).isPresent();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            product, name, text
            product, hotel, text
            customer, company_name, text
            customer, address_id, integer
            customer, address_country, text
            customer, email_verified, boolean
            customer, email_sent_at, timestamp
            customer, phone_type, text
            usage, prompt_tokens, integer
            usage, emails_sent, integer
            usage, shipping_cost, numeric
            usage, credit_card_amount, numeric
            usage, description, text
            """)
    void leavesOpen(String table, String column, String type) {
        assertThat(PersonalData.guess(table, column, type)).isEmpty();
    }
}
