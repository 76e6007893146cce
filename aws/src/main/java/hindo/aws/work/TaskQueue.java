package hindo.aws.work;

import hindo.aws.FailureText;
import hindo.aws.stack.Resources;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.slf4j.LoggerFactory;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.MessageSystemAttributeName;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** The calls that workers make to the SQS queue of tasks. */
public record TaskQueue(SqsClient sqs, String url, Duration firstBackOff) {
    private static final int MOST_DOUBLINGS = 4;

    public TaskQueue(Resources resources, Duration firstBackOff) {
        this(resources.clients().sqs(), resources.queueUrl(), firstBackOff);
    }

    List<Delivery> receive(int most, Duration lease, Duration wait) {
        return sqs
                .receiveMessage(request -> request.queueUrl(url)
                        .maxNumberOfMessages(most)
                        .visibilityTimeout((int) lease.toSeconds())
                        .waitTimeSeconds((int) wait.toSeconds())
                        .messageSystemAttributeNames(MessageSystemAttributeName.APPROXIMATE_RECEIVE_COUNT))
                .messages()
                .stream()
                .map(message -> new Delivery(
                        message.messageId(), message.receiptHandle(), message.body(), message.attributesAsStrings()))
                .toList();
    }

    /** Whether no message waits and no worker holds one, as far as SQS can tell: its figures can lag a minute. */
    boolean seemsEmpty() {
        return sqs
                .getQueueAttributes(request -> request.queueUrl(url)
                        .attributeNames(
                                QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES,
                                QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES_NOT_VISIBLE))
                .attributes()
                .values()
                .stream()
                .allMatch("0"::equals);
    }

    void delete(Delivery delivery) {
        sqs.deleteMessage(request -> request.queueUrl(url).receiptHandle(delivery.receipt()));
    }

    void hideFor(Delivery delivery, Duration time) {
        sqs.changeMessageVisibility(request ->
                request.queueUrl(url).receiptHandle(delivery.receipt()).visibilityTimeout((int) time.toSeconds()));
    }

    /** Makes a failed message visible again soon. The queue's own timeout would take an hour and a half. */
    void backOff(Delivery delivery) {
        hideFor(delivery, firstBackOff.multipliedBy(1L << Math.min(delivery.receives() - 1, MOST_DOUBLINGS)));
    }

    /** Sends the task as a new message, so that its count of receives starts again. */
    void sendAfresh(Delivery delivery) {
        sqs.sendMessage(request -> request.queueUrl(url).messageBody(delivery.body()));
    }

    /**
     * A message as SQS has delivered it.
     *
     * @param receives how often SQS has delivered it, this time included
     */
    public record Delivery(String id, String receipt, String body, int receives) {
        /** Reads the number of receives from the message's system attributes. */
        public Delivery(String id, String receipt, String body, Map<String, String> attributes) {
            this(id, receipt, body, Integer.parseInt(attributes.getOrDefault("ApproximateReceiveCount", "1")));
        }

        /** Logs a failed call to SQS, after which the message comes back when its visibility timeout ends. */
        void warn(String event, Throwable failure) {
            LoggerFactory.getLogger(TaskQueue.class)
                    .atWarn()
                    .addKeyValue("messageId", id)
                    .addKeyValue("cause", FailureText.of(failure))
                    .log(event);
        }
    }
}
