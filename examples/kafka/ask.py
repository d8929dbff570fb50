"""Asks Candor one question through Kafka. Usage: ask.py BROKERS QUESTION"""

import json
import sys
import uuid
from datetime import datetime, timedelta, timezone
from decimal import Decimal

from confluent_kafka import Consumer, Producer, TopicPartition

QUESTIONS = "candor.questions"
ANSWERS = "candor.answers"
PATIENCE = timedelta(seconds=60)
SETUP_SECONDS = 20


def ask(connection, question):
    correlation_id = str(uuid.uuid4())
    deadline = datetime.now(timezone.utc) + PATIENCE
    # Listen first, so that even the fastest answer is not missed.
    answers = listen(connection)
    try:
        send(connection, {"question": question, "correlation_id": correlation_id, "deadline": deadline.isoformat()})
        while datetime.now(timezone.utc) < deadline:
            record = answers.poll(1)
            if record is None or record.error():
                continue
            answer = json.loads(record.value(), parse_float=Decimal)
            # Delivery is at least once, and a run's first answer is its answer.
            if answer.get("correlation_id") == correlation_id:
                return answer
        raise TimeoutError("No answer came before the deadline.")
    finally:
        answers.close()


def listen(connection):
    """A consumer at the end of every partition. It joins no group, so each asker sees every answer."""
    consumer = Consumer({**connection, "group.id": "candor.asker.example", "enable.auto.commit": False})
    ends = []
    for partition in consumer.list_topics(ANSWERS, timeout=SETUP_SECONDS).topics[ANSWERS].partitions:
        _, end = consumer.get_watermark_offsets(TopicPartition(ANSWERS, partition), timeout=SETUP_SECONDS)
        ends.append(TopicPartition(ANSWERS, partition, end))
    consumer.assign(ends)
    return consumer


def send(connection, question):
    def check(error, _record):
        if error:
            raise ConnectionError(f"Kafka did not take the question: {error.str()}")

    producer = Producer({**connection, "delivery.timeout.ms": SETUP_SECONDS * 1000})
    producer.produce(QUESTIONS, json.dumps(question), on_delivery=check)
    producer.flush()


def main(brokers, question):
    answer = ask({"bootstrap.servers": brokers}, question)
    if answer["status"] == "answered":
        print(answer["answer"])
        for row in answer["rows"]:
            print(*row, sep="\t")
        return 0
    refused = answer["status"] == "refused"
    why = answer["refusal" if refused else "failure"]
    print(f"{answer['status']} ({why['reason']}): {why['message']}")
    return 3 if refused else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 3 else __doc__)
