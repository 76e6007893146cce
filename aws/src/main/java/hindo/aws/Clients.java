package hindo.aws;

import hindo.core.UnusableInputException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.SdkClient;
import software.amazon.awssdk.core.SdkSystemSetting;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.apache5.Apache5HttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.athena.AthenaClient;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;
import software.amazon.awssdk.services.sqs.SqsClient;

/**
 * The SDK's clients, each made when first used. They find credentials in the SDK's standard places, and obey its
 * standard settings for endpoints, such as {@code AWS_ENDPOINT_URL}.
 */
public final class Clients implements AutoCloseable {
    /** Where Common Crawl is. Reading it from anywhere else is slower, and can be billed. */
    public static final String USUAL_REGION = "us-east-1";

    private static final int ATTEMPTS = 8;

    private final Region region;
    private final DefaultCredentialsProvider credentials =
            DefaultCredentialsProvider.builder().build();
    private final SdkHttpClient http =
            Apache5HttpClient.builder().maxConnections(100).build();
    private final Map<Class<?>, SdkClient> made = new ConcurrentHashMap<>();

    public Clients(String region) {
        this.region = Region.of(region);
    }

    /** Makes clients for the region that Lambda or a container says it is in. */
    public static Clients ofEnvironment() {
        return new Clients(SdkSystemSetting.AWS_REGION.getStringValue().orElse(USUAL_REGION));
    }

    /**
     * Looks for credentials now, since the SDK's own message names six places and no remedy.
     *
     * @throws UnusableInputException if there are none
     */
    public Clients withCredentials() {
        try {
            credentials.resolveCredentials();
            return this;
        } catch (SdkException none) {
            throw new UnusableInputException(
                    "No AWS credentials were found, or they have expired. Run aws configure or aws sso login, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY",
                    none);
        }
    }

    public S3Client s3() {
        return client(S3Client.class, Clients::s3Builder);
    }

    /** A new client that tries each request once, in whichever region the bucket is. */
    public S3Client s3WithoutRetries() {
        return configured(s3Builder())
                .crossRegionAccessEnabled(true)
                .overrideConfiguration(settings -> settings.retryStrategy(AwsRetryStrategy.doNotRetry()))
                .build();
    }

    public SqsClient sqs() {
        return client(SqsClient.class, SqsClient::builder);
    }

    public DynamoDbClient dynamoDb() {
        return client(DynamoDbClient.class, DynamoDbClient::builder);
    }

    public AthenaClient athena() {
        return client(AthenaClient.class, AthenaClient::builder);
    }

    public CloudFormationClient cloudFormation() {
        return client(CloudFormationClient.class, CloudFormationClient::builder);
    }

    private <C extends SdkClient, B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>> C client(
            Class<C> kind, Supplier<B> builder) {
        return kind.cast(
                made.computeIfAbsent(kind, absent -> configured(builder.get()).build()));
    }

    private <B extends AwsClientBuilder<B, ?> & AwsSyncClientBuilder<B, ?>> B configured(B builder) {
        return builder.region(region)
                .credentialsProvider(credentials)
                .httpClient(http)
                .overrideConfiguration(settings -> settings.retryStrategy(retries -> retries.maxAttempts(ATTEMPTS)));
    }

    /** A server other than Amazon's has no host name for each bucket, so the bucket goes in the path. */
    private static S3ClientBuilder s3Builder() {
        boolean ownEndpoint = Stream.of(
                        System.getenv("AWS_ENDPOINT_URL"),
                        System.getenv("AWS_ENDPOINT_URL_S3"),
                        System.getProperty("aws.endpointUrl"),
                        System.getProperty("aws.endpointUrlS3"))
                .anyMatch(Objects::nonNull);
        return S3Client.builder().forcePathStyle(ownEndpoint);
    }

    @Override
    public void close() {
        made.values().forEach(SdkClient::close);
        http.close();
        credentials.close();
    }
}
