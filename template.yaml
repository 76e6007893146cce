AWSTemplateFormatVersion: '2010-09-09'
Transform: AWS::Serverless-2016-10-31
Description: Hindo counts Japanese web pages into a ranked word list. Deploy it in us-east-1, where Common Crawl is.

Parameters:
  Architecture:
    Type: String
    Default: arm64
    AllowedValues: [arm64, x86_64]
    Description: Arm is a fifth cheaper.
  Concurrency:
    Type: Number
    Default: 2
    MinValue: 2
    MaxValue: 1000
    Description: How many processing functions run at once. One keeps up with about 100 records a second, and waiting is billed.
  ReserveConcurrency:
    Type: String
    Default: 'true'
    AllowedValues: ['true', 'false']
    Description: Set to false in a new account, whose Lambda quota forbids any reservation. Concurrency holds either way.
  RecordsPerSecond:
    Type: Number
    Default: 200
    MinValue: 1
    Description: The most requests a second that all processing functions together send to Common Crawl.
  MaxRecordsPerRun:
    Type: Number
    Default: 1000000
    MinValue: 1
    MaxValue: 20000000
    Description: A selection with more rows is refused before anything is queued. A whole file counts as a row for each megabyte.
  ScanCutoffBytes:
    Type: Number
    Default: 200000000000
    MinValue: 10000000
    Description: Athena cancels a query that scans more. 200 GB costs one dollar.
  KeepDays:
    Type: Number
    Default: 14
    MinValue: 1
    Description: How long a run's articles stay in the table. Its lists and Parquet files stay in the bucket.
  SourceBucket:
    Type: String
    Default: commoncrawl
    AllowedPattern: '[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]'
    Description: A bucket that runs may read, besides Common Crawl's and the inputs/ folder of the stack's own.
  FetchAttempts:
    Type: Number
    Default: 7
    MinValue: 1
    Description: How often a read is tried before its task fails. Seven attempts take about a minute.
  RetrySeconds:
    Type: Number
    Default: 15
    MinValue: 0
    MaxValue: 900
    Description: A failed task comes back after this long, and after twice as long with each further failure.
  ExportDelaySeconds:
    Type: Number
    Default: 75
    MinValue: 0
    Description: The wait between a run's last write and its export, since an export can miss the last minute.
  AlarmEmail:
    Type: String
    Default: ''
    Description: An address to tell of dead letters. Optional.

Conditions:
  Reserves: !Equals [!Ref ReserveConcurrency, 'true']
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, '']]

Globals:
  Function:
    Architectures: [!Ref Architecture]
    Timeout: 900
    Environment:
      Variables:
        HINDO_BUCKET: !Sub ${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
        HINDO_TABLE: !Ref Table
        HINDO_QUEUE_URL: !Ref TaskQueue

Resources:
  # Policies spell the bucket's name out, because a reference to it from its own trigger would be a cycle.
  Bucket:
    Type: AWS::S3::Bucket
    Properties:
      BucketName: !Sub ${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      OwnershipControls:
        Rules:
          - ObjectOwnership: BucketOwnerEnforced
      LifecycleConfiguration:
        Rules:
          - {Id: selections, Status: Enabled, Prefix: selections/, ExpirationInDays: 14}
          - {Id: results, Status: Enabled, Prefix: results/, ExpirationInDays: 7}
          - {Id: exports, Status: Enabled, Prefix: exports/, ExpirationInDays: 7}
          - Id: unfinished-uploads
            Status: Enabled
            AbortIncompleteMultipartUpload: {DaysAfterInitiation: 1}

  BucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Version: '2012-10-17'
        Statement:
          - Effect: Deny
            Principal: '*'
            Action: s3:*
            Resource: [!GetAtt Bucket.Arn, !Sub '${Bucket.Arn}/*']
            Condition:
              Bool: {aws:SecureTransport: 'false'}

  TaskQueue:
    Type: AWS::SQS::Queue
    Properties:
      # Six times the function's timeout, as Lambda asks. A failed task comes back much sooner; see RetrySeconds.
      VisibilityTimeout: 5400
      MessageRetentionPeriod: 1209600
      SqsManagedSseEnabled: true
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt DeadLetterQueue.Arn
        maxReceiveCount: 5

  DeadLetterQueue:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600
      SqsManagedSseEnabled: true

  FailedTriggerQueue:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600
      SqsManagedSseEnabled: true

  Table:
    Type: AWS::DynamoDB::Table
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true
      TimeToLiveSpecification:
        AttributeName: expires
        Enabled: true

  QueueingFunction:
    Type: AWS::Serverless::Function
    Metadata:
      SkipBuild: true
    Properties:
      Description: Cuts a selection into tasks and queues them.
      CodeUri: queueing-fn/target/queueing-fn.zip
      Runtime: java21
      Handler: hindo.queueing.QueueingHandler::handleRequest
      MemorySize: 1769
      Role: !GetAtt QueueingRole.Arn
      LoggingConfig:
        LogFormat: JSON
        LogGroup: !Ref QueueingLogs
      Environment:
        Variables:
          HINDO_MAX_RECORDS: !Ref MaxRecordsPerRun
          HINDO_KEEP_DAYS: !Ref KeepDays
          JAVA_TOOL_OPTIONS: -XX:+TieredCompilation -XX:TieredStopAtLevel=4
      EventInvokeConfig:
        MaximumRetryAttempts: 2
        DestinationConfig:
          OnFailure:
            Type: SQS
            Destination: !GetAtt FailedTriggerQueue.Arn
      Events:
        Selection:
          Type: S3
          Properties:
            Bucket: !Ref Bucket
            Events: s3:ObjectCreated:*
            Filter:
              S3Key:
                Rules:
                  - {Name: prefix, Value: selections/}
                  - {Name: suffix, Value: .csv}

  QueueingLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 14

  QueueingRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: '2012-10-17'
        Statement:
          - {Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: 'sts:AssumeRole'}
      Policies:
        - PolicyName: queueing
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt QueueingLogs.Arn
              - Effect: Allow
                Action: s3:GetObject
                Resource: !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/selections/*
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject]
                Resource: !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/runs/*/selection-*
              # The function looks up the size of each whole file that a selection names.
              - Effect: Allow
                Action: s3:GetObject
                Resource:
                  - !Sub arn:${AWS::Partition}:s3:::commoncrawl/*
                  - !Sub arn:${AWS::Partition}:s3:::${SourceBucket}/*
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/inputs/*
              # Without this, S3 answers 403 for a file that has been deleted.
              - Effect: Allow
                Action: s3:ListBucket
                Resource:
                  - !Sub arn:${AWS::Partition}:s3:::commoncrawl
                  - !Sub arn:${AWS::Partition}:s3:::${SourceBucket}
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
              - Effect: Allow
                Action: athena:GetQueryExecution
                Resource: !Sub arn:${AWS::Partition}:athena:${AWS::Region}:${AWS::AccountId}:workgroup/${AWS::StackName}-select
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:Query]
                Resource: !GetAtt Table.Arn
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: [!GetAtt TaskQueue.Arn, !GetAtt FailedTriggerQueue.Arn]

  ProcessingFunction:
    Type: AWS::Serverless::Function
    Metadata:
      DockerContext: .
      Dockerfile: Dockerfile
    Properties:
      Description: Fetches a task's records, counts their words and stores one item for each article.
      PackageType: Image
      # One whole core. Counting is bound by CPU, which Lambda gives in proportion to memory; see docs/aws-cost.md.
      MemorySize: 1769
      ReservedConcurrentExecutions: !If [Reserves, !Ref Concurrency, !Ref AWS::NoValue]
      # A task that meets the deadline goes on in a new message. That cannot loop: it is sent only after progress.
      RecursiveLoop: Allow
      Role: !GetAtt ProcessingRole.Arn
      LoggingConfig:
        LogFormat: JSON
        LogGroup: !Ref ProcessingLogs
      Environment:
        Variables:
          HINDO_CONCURRENCY: !Ref Concurrency
          HINDO_RECORDS_PER_SECOND: !Ref RecordsPerSecond
          HINDO_FETCH_ATTEMPTS: !Ref FetchAttempts
          HINDO_RETRY_SECONDS: !Ref RetrySeconds
      Events:
        Tasks:
          Type: SQS
          Properties:
            Queue: !GetAtt TaskQueue.Arn
            BatchSize: 4
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig:
              MaximumConcurrency: !Ref Concurrency

  ProcessingLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 14

  ProcessingRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: '2012-10-17'
        Statement:
          - {Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: 'sts:AssumeRole'}
      Policies:
        - PolicyName: processing
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt ProcessingLogs.Arn
              - Effect: Allow
                Action: s3:GetObject
                Resource:
                  - !Sub arn:${AWS::Partition}:s3:::commoncrawl/*
                  - !Sub arn:${AWS::Partition}:s3:::${SourceBucket}/*
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/inputs/*
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/dictionaries/*
              # Without this, S3 answers 403 for a missing file, which would fail its task instead of being skipped.
              - Effect: Allow
                Action: s3:ListBucket
                Resource:
                  - !Sub arn:${AWS::Partition}:s3:::commoncrawl
                  - !Sub arn:${AWS::Partition}:s3:::${SourceBucket}
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:BatchWriteItem, dynamodb:Query, dynamodb:DeleteItem]
                Resource: !GetAtt Table.Arn
              - Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes, sqs:ChangeMessageVisibility, sqs:SendMessage]
                Resource: !GetAtt TaskQueue.Arn

  Database:
    Type: AWS::Glue::Database
    Properties:
      CatalogId: !Ref AWS::AccountId
      DatabaseInput:
        Name: !Join [_, !Split ['-', !Ref AWS::StackName]]

  # An injected partition must be named in every query, so none can scan all crawls, and a new crawl needs no repair.
  IndexTable:
    Type: AWS::Glue::Table
    Properties:
      CatalogId: !Ref AWS::AccountId
      DatabaseName: !Ref Database
      TableInput:
        Name: ccindex
        Description: The columns of Common Crawl's URL index that are of use in a selection.
        TableType: EXTERNAL_TABLE
        Parameters:
          EXTERNAL: 'TRUE'
          classification: parquet
          projection.enabled: 'true'
          projection.crawl.type: injected
          projection.subset.type: enum
          projection.subset.values: warc
          storage.location.template: !Sub s3://commoncrawl/cc-index/table/cc-main/warc/crawl=${!crawl}/subset=${!subset}/
        PartitionKeys:
          - {Name: crawl, Type: string}
          - {Name: subset, Type: string}
        StorageDescriptor:
          Location: s3://commoncrawl/cc-index/table/cc-main/warc/
          InputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
          OutputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
          SerdeInfo:
            SerializationLibrary: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
          Columns:
            - {Name: url_surtkey, Type: string}
            - {Name: url, Type: string}
            - {Name: url_host_name, Type: string}
            - {Name: url_host_tld, Type: string}
            - {Name: url_host_registered_domain, Type: string}
            - {Name: url_path, Type: string}
            - {Name: fetch_time, Type: timestamp}
            - {Name: fetch_status, Type: smallint}
            - {Name: content_mime_detected, Type: string}
            - {Name: content_languages, Type: string}
            - {Name: warc_filename, Type: string}
            - {Name: warc_record_offset, Type: int}
            - {Name: warc_record_length, Type: int}

  ExportTable:
    Type: AWS::Glue::Table
    Properties:
      CatalogId: !Ref AWS::AccountId
      DatabaseName: !Ref Database
      TableInput:
        Name: table_export
        Description: The DynamoDB table's exports, one partition each.
        TableType: EXTERNAL_TABLE
        Parameters:
          EXTERNAL: 'TRUE'
          classification: json
          projection.enabled: 'true'
          projection.export_id.type: injected
          storage.location.template: !Sub s3://${Bucket}/exports/AWSDynamoDB/${!export_id}/data/
        PartitionKeys:
          - {Name: export_id, Type: string}
        StorageDescriptor:
          Location: !Sub s3://${Bucket}/exports/AWSDynamoDB/
          InputFormat: org.apache.hadoop.mapred.TextInputFormat
          OutputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          SerdeInfo:
            SerializationLibrary: org.openx.data.jsonserde.JsonSerDe
          Columns:
            - Name: item
              Type: "struct<pk:struct<s:string>,sk:struct<s:string>,id:struct<s:string>,source:struct<s:string>,url:struct<s:string>,\
                site:struct<s:string>,month:struct<s:string>,fingerprint:struct<s:string>,variant:struct<s:string>,\
                tokens:struct<n:string>,words:struct<s:string>,pieces:struct<n:string>,tasks:struct<n:string>,json:struct<s:string>>"

  # Whatever is selected in this workgroup starts a run. It is for the console.
  SelectWorkGroup:
    Type: AWS::Athena::WorkGroup
    Properties:
      Name: !Sub ${AWS::StackName}-select
      Description: The result of a query here starts a Hindo run.
      RecursiveDeleteOption: true
      WorkGroupConfiguration:
        BytesScannedCutoffPerQuery: !Ref ScanCutoffBytes
        EnforceWorkGroupConfiguration: true
        EngineVersion: {SelectedEngineVersion: Athena engine version 3}
        ResultConfiguration:
          OutputLocation: !Sub s3://${Bucket}/selections/

  QueryWorkGroup:
    Type: AWS::Athena::WorkGroup
    Properties:
      Name: !Sub ${AWS::StackName}-query
      Description: Ranking, and all queries of the hindo command. Nothing here starts a run.
      RecursiveDeleteOption: true
      WorkGroupConfiguration:
        BytesScannedCutoffPerQuery: !Ref ScanCutoffBytes
        EnforceWorkGroupConfiguration: false
        EngineVersion: {SelectedEngineVersion: Athena engine version 3}
        ResultConfiguration:
          OutputLocation: !Sub s3://${Bucket}/results/

  AlarmTopic:
    Type: AWS::SNS::Topic
    Condition: HasAlarmEmail
    Properties:
      Subscription:
        - {Protocol: email, Endpoint: !Ref AlarmEmail}

  DeadLetterAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A task has failed five times. See hindo aws status, then hindo aws retry.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions:
        - {Name: QueueName, Value: !GetAtt DeadLetterQueue.QueueName}
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]

  FailedTriggerAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A selection could not be queued. See hindo aws status, then hindo aws retry.
      Namespace: AWS/SQS
      MetricName: NumberOfMessagesSent
      Dimensions:
        - {Name: QueueName, Value: !GetAtt FailedTriggerQueue.QueueName}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]

  # Athena and the table's export reach S3 and Glue with the rights of whoever started them.
  UserPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: What the hindo aws commands need.
      PolicyDocument:
        Version: '2012-10-17'
        Statement:
          - Effect: Allow
            Action: cloudformation:DescribeStacks
            Resource: !Sub arn:${AWS::Partition}:cloudformation:${AWS::Region}:${AWS::AccountId}:stack/${AWS::StackName}/*
          - Effect: Allow
            Action: [s3:ListBucket, s3:GetBucketLocation]
            Resource:
              - !GetAtt Bucket.Arn
              - !Sub arn:${AWS::Partition}:s3:::commoncrawl
              - !Sub arn:${AWS::Partition}:s3:::${SourceBucket}
          - Effect: Allow
            Action: s3:ListBucketMultipartUploads
            Resource: !GetAtt Bucket.Arn
          - Effect: Allow
            Action: s3:GetObject
            Resource:
              - !Sub ${Bucket.Arn}/*
              - !Sub arn:${AWS::Partition}:s3:::commoncrawl/*
              - !Sub arn:${AWS::Partition}:s3:::${SourceBucket}/*
          - Effect: Allow
            Action: [s3:PutObject, s3:AbortMultipartUpload, s3:ListMultipartUploadParts]
            Resource: !Sub ${Bucket.Arn}/*
          - Effect: Allow
            Action: s3:PutObjectAcl
            Resource: !Sub ${Bucket.Arn}/exports/*
          - Effect: Allow
            Action: [athena:StartQueryExecution, athena:GetQueryExecution, athena:StopQueryExecution]
            Resource: !Sub arn:${AWS::Partition}:athena:${AWS::Region}:${AWS::AccountId}:workgroup/${QueryWorkGroup}
          - Effect: Allow
            Action: [glue:GetDatabase, glue:GetTable, glue:GetPartitions]
            Resource:
              - !Sub arn:${AWS::Partition}:glue:${AWS::Region}:${AWS::AccountId}:catalog
              - !Sub arn:${AWS::Partition}:glue:${AWS::Region}:${AWS::AccountId}:database/${Database}
              - !Sub arn:${AWS::Partition}:glue:${AWS::Region}:${AWS::AccountId}:table/${Database}/*
          - Effect: Allow
            Action:
              - dynamodb:GetItem
              - dynamodb:PutItem
              - dynamodb:UpdateItem
              - dynamodb:DeleteItem
              - dynamodb:BatchWriteItem
              - dynamodb:Query
              - dynamodb:ExportTableToPointInTime
            Resource: !GetAtt Table.Arn
          - Effect: Allow
            Action: dynamodb:DescribeExport
            Resource: !Sub ${Table.Arn}/export/*
          - Effect: Allow
            Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes, sqs:ChangeMessageVisibility]
            Resource: [!GetAtt TaskQueue.Arn, !GetAtt DeadLetterQueue.Arn]
          - Effect: Allow
            Action: sqs:SendMessage
            Resource: !GetAtt TaskQueue.Arn

  # The saved queries are made from athena-sql/. SavedQueriesTest fails when they differ, and says how to write them anew.
  # BEGIN SAVED QUERIES
  SavedSelectQuery:
    Type: AWS::Athena::NamedQuery
    Properties:
      Name: 1 Select articles
      Description: Its result starts a run that is named for the query's id. Edit the lines marked for each.
      Database: !Ref Database
      WorkGroup: !Ref SelectWorkGroup
      QueryString: |
        -- Selects Japanese pages from Common Crawl's index. A line marked "for each" stands once for each value.
        SELECT url, warc_filename, warc_record_offset, warc_record_length
        FROM (
          SELECT *, row_number() OVER (ORDER BY sha256(to_utf8(url))) AS place_by_hash
          FROM (
            SELECT url, warc_filename, warc_record_offset, warc_record_length,
              row_number() OVER (PARTITION BY url ORDER BY fetch_time DESC, warc_filename, warc_record_offset) AS nth_latest
            FROM ccindex
            WHERE subset = 'warc'
              AND (false
                OR crawl = 'CC-MAIN-2021-21' -- for each crawl
              )
              -- The index is sorted by url_surtkey, which holds the host reversed, so these ranges skip nearly all of its bytes.
              -- The first range is the host itself, the second its subdomains.
              AND (false
                OR (url_surtkey >= 'jp,co,yahoo,news' || ')' AND url_surtkey < 'jp,co,yahoo,news' || '*') OR (url_surtkey >= 'jp,co,yahoo,news' || ',' AND url_surtkey < 'jp,co,yahoo,news' || '-') -- for each site
              )
              AND fetch_status = 200
              AND coalesce(content_mime_detected, '') IN ('', 'text/html', 'application/xhtml+xml')
              -- Crawls before CC-MAIN-2018-39 name no languages. The file tells, as Athena allows only equality on the column crawl.
              AND CASE WHEN coalesce(content_languages, '') = '' THEN warc_filename < 'crawl-data/CC-MAIN-2018-39' ELSE content_languages LIKE '%jpn%' END
              AND (false
                OR url LIKE '%/articles/%' ESCAPE '!' -- for each include
              )
              AND url NOT LIKE '%/images/%' ESCAPE '!' -- for each exclude
          ) AS captures
          WHERE nth_latest = 1
        ) AS pages
        -- The URLs with the least hash are a sample that can be repeated.
        WHERE place_by_hash <= 2000 -- for each limit
        ORDER BY warc_filename, warc_record_offset

  SavedTopQuery:
    Type: AWS::Athena::NamedQuery
    Properties:
      Name: 2 Top 5000 words
      Description: Replace EXPORT_ID and RUN_ID.
      Database: !Ref Database
      WorkGroup: !Ref QueryWorkGroup
      QueryString: |
        WITH items AS (
        SELECT item,
          CASE item.pk.s WHEN 'runs' THEN 'run' ELSE split_part(item.pk.s, '/', 2) END AS kind,
          try_cast(split_part(item.pk.s, '/', 2) AS BIGINT) AS task,
          try_cast(split_part(item.pk.s, '/', 3) AS BIGINT) AS position
        FROM table_export
        WHERE export_id = 'EXPORT_ID'
          AND CASE item.pk.s WHEN 'runs' THEN item.id.s ELSE split_part(item.pk.s, '/', 1) END = 'RUN_ID'
        ),
        markers AS (
        SELECT CAST(item.sk.s AS BIGINT) AS task, item.json.s AS json,
          CAST(json_extract_scalar(item.json.s, '$.position') AS BIGINT) AS reached
        FROM items
        WHERE kind = 'tasks'
        ),
        pieces AS (
        SELECT items.task, position, item
        FROM items
        JOIN markers ON markers.task = items.task AND position < reached
        ),
        checked AS (
        SELECT json,
          coalesce(articles, 0) = CAST(json_extract_scalar(json, '$.articles') AS BIGINT) AND coalesce(pieces_lacking, 0) = 0 AS is_whole
        FROM markers
        LEFT JOIN (
          SELECT task, count_if(item.sk.s = '0') AS articles,
            sum(CASE item.sk.s WHEN '0' THEN coalesce(CAST(item.pieces.n AS BIGINT), 1) ELSE 0 END) - count(*) AS pieces_lacking
          FROM pieces
          GROUP BY task
        ) AS found USING (task)
        ),
        articles AS (
        SELECT task, position, item.source.s AS source, coalesce(item.url.s, '') AS url, coalesce(item.site.s, '') AS site,
          coalesce(item.month.s, '') AS month, item.fingerprint.s AS fingerprint, item.variant.s AS variant,
          CAST(item.tokens.n AS BIGINT) AS tokens
        FROM pieces
        WHERE item.sk.s = '0'
        ),
        kept AS (
        SELECT task, position, site, month, tokens, copies
        FROM (
          SELECT task, position, site, month, tokens,
            count(*) OVER (PARTITION BY fingerprint) AS copies,
            row_number() OVER (PARTITION BY fingerprint ORDER BY month, url, site, variant, task, position) AS nth
          FROM articles
        ) AS numbered
        WHERE nth = 1
        ),
        unpacked AS (
        SELECT task, position, site, month, line
        FROM items
        JOIN kept USING (task, position)
        CROSS JOIN UNNEST(split(item.words.s, chr(10))) AS packed (line)
        ),
        lines AS (
        SELECT site, month, line, count(*) AS articles
        FROM unpacked
        GROUP BY site, month, line
        ),
        entries AS (
        SELECT *,
          field[1] AS lemma,
          CASE field[2] WHEN '' THEN field[1] ELSE field[2] END AS reading,
          CASE field[3] WHEN '' THEN 1 ELSE CAST(field[3] AS BIGINT) END AS occurrences,
          CASE field[5] WHEN '' THEN field[1] ELSE field[5] END AS spelling,
          CASE pos_letter
            WHEN '' THEN 'noun' WHEN 'v' THEN 'verb' WHEN 'n' THEN 'noun' WHEN 'p' THEN 'particle' WHEN 'x' THEN 'auxiliary'
            WHEN 's' THEN 'suffix' WHEN 'r' THEN 'pronoun' WHEN 'i' THEN 'i-adjective' WHEN 'a' THEN 'na-adjective'
            WHEN 'd' THEN 'adverb' WHEN 'm' THEN 'adnominal' WHEN 'c' THEN 'conjunction' WHEN 'j' THEN 'interjection'
            WHEN 'f' THEN 'prefix' WHEN 'k' THEN 'counter' WHEN 'e' THEN 'expression'
          END AS pos,
          CASE class_letter
            WHEN '' THEN 'word' WHEN 'g' THEN 'grammar' WHEN 'd' THEN 'numeral' WHEN 'p' THEN 'place' WHEN 'n' THEN 'name'
            WHEN 'l' THEN 'latin' WHEN 'u' THEN 'unknown' ELSE 'word'
          END AS class,
          CASE substr(field[4], 3, 1) WHEN '+' THEN 0 ELSE 1 END AS is_first
        FROM (
          SELECT *, substr(field[4], 1, 1) AS pos_letter, substr(field[4], 2, 1) AS class_letter
          FROM (SELECT *, split(concat(line, chr(9), chr(9), chr(9), chr(9)), chr(9)) AS field FROM lines) AS split_lines
        ) AS tagged
        ),
        parts AS (
        SELECT site, month, count(*) AS articles, sum(copies - 1) AS duplicates, sum(tokens) AS tokens
        FROM kept
        GROUP BY site, month
        ),
        forms AS (
        SELECT lemma, reading, CASE class WHEN 'place' THEN 'word' ELSE class END AS family, class, pos, spelling, site, month,
          occurrences * articles AS occurrences,
          is_first * articles AS documents
        FROM entries
        ),
        words AS (
        SELECT lemma, reading, family, sum(v) AS occurrences, sum(documents) AS documents, count(DISTINCT site) AS sites,
          sum(least(
            CAST(v AS DECIMAL(19, 0)) * CAST(corpus.tokens AS DECIMAL(19, 0)),
            CAST(f AS DECIMAL(19, 0)) * CAST(parts.tokens AS DECIMAL(19, 0)))) AS adjusted_times_n
        FROM (
          SELECT lemma, reading, family, site, month, sum(occurrences) AS v, sum(documents) AS documents
          FROM forms
          GROUP BY lemma, reading, family, site, month
        ) AS in_part
        JOIN (
          SELECT lemma, reading, family, sum(occurrences) AS f FROM forms GROUP BY lemma, reading, family
        ) AS in_corpus USING (lemma, reading, family)
        JOIN parts USING (site, month)
        CROSS JOIN (SELECT sum(tokens) AS tokens FROM parts) AS corpus
        GROUP BY lemma, reading, family
        )
        SELECT rank, IF(is_complete, word, 'INCOMPLETE: see hindo aws status, and export the table again when the run is counted') AS word,
          reading, count, documents, sites
        FROM (
          SELECT coalesce(
            count_if(is_whole AND json_extract_scalar(json, '$.done') = 'true') = (SELECT CAST(item.tasks.n AS BIGINT) FROM items WHERE kind = 'run')
              AND sum(lost_files) = 0
              AND sum(lost_records) * 100 <= greatest(1 * 100, 1 * sum(reached)),
            false) AS is_complete
          FROM (
            SELECT json, is_whole, CAST(json_extract_scalar(json, '$.position') AS BIGINT) AS reached,
              reduce(skips, BIGINT '0', (total, skipped) -> total + IF(skipped.reason IN ('MALFORMED', 'MISSING'), skipped.count, 0), total -> total) AS lost_records,
              cardinality(filter(skips, skipped -> skipped.reason IN ('TRUNCATED', 'WRONG_FORMAT'))) AS lost_files
            FROM (
              SELECT json, is_whole, CAST(json_extract(json, '$.skips') AS ARRAY(ROW(source VARCHAR, reason VARCHAR, count BIGINT))) AS skips
              FROM checked
            ) AS with_skips
          ) AS tasks
        ) AS verdict
        LEFT JOIN (
          SELECT row_number() OVER (ORDER BY occurrences DESC, word, reading) AS rank, word, reading, occurrences AS count, documents, sites
          FROM words
          JOIN (
            SELECT lemma, reading, family, min_by(spelling, ROW(-spelled, spelling)) AS word
            FROM (SELECT lemma, reading, family, spelling, sum(occurrences) AS spelled FROM forms GROUP BY lemma, reading, family, spelling) AS spellings
            GROUP BY lemma, reading, family
          ) AS shown USING (lemma, reading, family)
          WHERE family = 'word'
        ) AS ranked ON is_complete AND rank <= 5000
        ORDER BY rank

  SavedArticlesQuery:
    Type: AWS::Athena::NamedQuery
    Properties:
      Name: 3 Articles to Parquet
      Description: Replace EXPORT_ID and RUN_ID.
      Database: !Ref Database
      WorkGroup: !Ref QueryWorkGroup
      QueryString: !Sub |
        UNLOAD (
        WITH items AS (
        SELECT item,
          CASE item.pk.s WHEN 'runs' THEN 'run' ELSE split_part(item.pk.s, '/', 2) END AS kind,
          try_cast(split_part(item.pk.s, '/', 2) AS BIGINT) AS task,
          try_cast(split_part(item.pk.s, '/', 3) AS BIGINT) AS position
        FROM table_export
        WHERE export_id = 'EXPORT_ID'
          AND CASE item.pk.s WHEN 'runs' THEN item.id.s ELSE split_part(item.pk.s, '/', 1) END = 'RUN_ID'
        ),
        markers AS (
        SELECT CAST(item.sk.s AS BIGINT) AS task, item.json.s AS json,
          CAST(json_extract_scalar(item.json.s, '$.position') AS BIGINT) AS reached
        FROM items
        WHERE kind = 'tasks'
        ),
        pieces AS (
        SELECT items.task, position, item
        FROM items
        JOIN markers ON markers.task = items.task AND position < reached
        ),
        checked AS (
        SELECT json,
          coalesce(articles, 0) = CAST(json_extract_scalar(json, '$.articles') AS BIGINT) AND coalesce(pieces_lacking, 0) = 0 AS is_whole
        FROM markers
        LEFT JOIN (
          SELECT task, count_if(item.sk.s = '0') AS articles,
            sum(CASE item.sk.s WHEN '0' THEN coalesce(CAST(item.pieces.n AS BIGINT), 1) ELSE 0 END) - count(*) AS pieces_lacking
          FROM pieces
          GROUP BY task
        ) AS found USING (task)
        ),
        articles AS (
        SELECT task, position, item.source.s AS source, coalesce(item.url.s, '') AS url, coalesce(item.site.s, '') AS site,
          coalesce(item.month.s, '') AS month, item.fingerprint.s AS fingerprint, item.variant.s AS variant,
          CAST(item.tokens.n AS BIGINT) AS tokens
        FROM pieces
        WHERE item.sk.s = '0'
        ),
        kept AS (
        SELECT task, position, site, month, tokens, copies
        FROM (
          SELECT task, position, site, month, tokens,
            count(*) OVER (PARTITION BY fingerprint) AS copies,
            row_number() OVER (PARTITION BY fingerprint ORDER BY month, url, site, variant, task, position) AS nth
          FROM articles
        ) AS numbered
        WHERE nth = 1
        )
        SELECT articles.task, articles.position, source, nullif(url, '') AS url, articles.site, nullif(articles.month, '') AS month,
          fingerprint, articles.tokens, kept.task IS NULL AS duplicate
        FROM articles
        LEFT JOIN kept ON kept.task = articles.task AND kept.position = articles.position
        )
        TO 's3://${Bucket}/lists/console/EXPORT_ID/RUN_ID/articles/'
        WITH (format = 'PARQUET')

  SavedCountsQuery:
    Type: AWS::Athena::NamedQuery
    Properties:
      Name: 4 Word counts to Parquet
      Description: Replace EXPORT_ID and RUN_ID.
      Database: !Ref Database
      WorkGroup: !Ref QueryWorkGroup
      QueryString: !Sub |
        UNLOAD (
        WITH items AS (
        SELECT item,
          CASE item.pk.s WHEN 'runs' THEN 'run' ELSE split_part(item.pk.s, '/', 2) END AS kind,
          try_cast(split_part(item.pk.s, '/', 2) AS BIGINT) AS task,
          try_cast(split_part(item.pk.s, '/', 3) AS BIGINT) AS position
        FROM table_export
        WHERE export_id = 'EXPORT_ID'
          AND CASE item.pk.s WHEN 'runs' THEN item.id.s ELSE split_part(item.pk.s, '/', 1) END = 'RUN_ID'
        ),
        markers AS (
        SELECT CAST(item.sk.s AS BIGINT) AS task, item.json.s AS json,
          CAST(json_extract_scalar(item.json.s, '$.position') AS BIGINT) AS reached
        FROM items
        WHERE kind = 'tasks'
        ),
        pieces AS (
        SELECT items.task, position, item
        FROM items
        JOIN markers ON markers.task = items.task AND position < reached
        ),
        checked AS (
        SELECT json,
          coalesce(articles, 0) = CAST(json_extract_scalar(json, '$.articles') AS BIGINT) AND coalesce(pieces_lacking, 0) = 0 AS is_whole
        FROM markers
        LEFT JOIN (
          SELECT task, count_if(item.sk.s = '0') AS articles,
            sum(CASE item.sk.s WHEN '0' THEN coalesce(CAST(item.pieces.n AS BIGINT), 1) ELSE 0 END) - count(*) AS pieces_lacking
          FROM pieces
          GROUP BY task
        ) AS found USING (task)
        ),
        articles AS (
        SELECT task, position, item.source.s AS source, coalesce(item.url.s, '') AS url, coalesce(item.site.s, '') AS site,
          coalesce(item.month.s, '') AS month, item.fingerprint.s AS fingerprint, item.variant.s AS variant,
          CAST(item.tokens.n AS BIGINT) AS tokens
        FROM pieces
        WHERE item.sk.s = '0'
        ),
        kept AS (
        SELECT task, position, site, month, tokens, copies
        FROM (
          SELECT task, position, site, month, tokens,
            count(*) OVER (PARTITION BY fingerprint) AS copies,
            row_number() OVER (PARTITION BY fingerprint ORDER BY month, url, site, variant, task, position) AS nth
          FROM articles
        ) AS numbered
        WHERE nth = 1
        ),
        unpacked AS (
        SELECT task, position, site, month, line
        FROM items
        JOIN kept USING (task, position)
        CROSS JOIN UNNEST(split(item.words.s, chr(10))) AS packed (line)
        ),
        lines AS (
        SELECT task, position, line FROM unpacked
        ),
        entries AS (
        SELECT *,
          field[1] AS lemma,
          CASE field[2] WHEN '' THEN field[1] ELSE field[2] END AS reading,
          CASE field[3] WHEN '' THEN 1 ELSE CAST(field[3] AS BIGINT) END AS occurrences,
          CASE field[5] WHEN '' THEN field[1] ELSE field[5] END AS spelling,
          CASE pos_letter
            WHEN '' THEN 'noun' WHEN 'v' THEN 'verb' WHEN 'n' THEN 'noun' WHEN 'p' THEN 'particle' WHEN 'x' THEN 'auxiliary'
            WHEN 's' THEN 'suffix' WHEN 'r' THEN 'pronoun' WHEN 'i' THEN 'i-adjective' WHEN 'a' THEN 'na-adjective'
            WHEN 'd' THEN 'adverb' WHEN 'm' THEN 'adnominal' WHEN 'c' THEN 'conjunction' WHEN 'j' THEN 'interjection'
            WHEN 'f' THEN 'prefix' WHEN 'k' THEN 'counter' WHEN 'e' THEN 'expression'
          END AS pos,
          CASE class_letter
            WHEN '' THEN 'word' WHEN 'g' THEN 'grammar' WHEN 'd' THEN 'numeral' WHEN 'p' THEN 'place' WHEN 'n' THEN 'name'
            WHEN 'l' THEN 'latin' WHEN 'u' THEN 'unknown' ELSE 'word'
          END AS class,
          CASE substr(field[4], 3, 1) WHEN '+' THEN 0 ELSE 1 END AS is_first
        FROM (
          SELECT *, substr(field[4], 1, 1) AS pos_letter, substr(field[4], 2, 1) AS class_letter
          FROM (SELECT *, split(concat(line, chr(9), chr(9), chr(9), chr(9)), chr(9)) AS field FROM lines) AS split_lines
        ) AS tagged
        )
        SELECT task, position, lemma, reading, class, pos, spelling, occurrences AS count
        FROM entries
        )
        TO 's3://${Bucket}/lists/console/EXPORT_ID/RUN_ID/counts/'
        WITH (format = 'PARQUET')
  # END SAVED QUERIES

Outputs:
  Format:
    Description: How the functions lay out items and messages. The hindo command refuses a stack of another format.
    Value: '2'
  Bucket:
    Value: !Ref Bucket
  Table:
    Value: !Ref Table
  TableArn:
    Value: !GetAtt Table.Arn
  QueueUrl:
    Value: !Ref TaskQueue
  DeadLetterQueueUrl:
    Value: !Ref DeadLetterQueue
  Database:
    Value: !Ref Database
  WorkGroup:
    Value: !Ref QueryWorkGroup
  Architecture:
    Value: !Ref Architecture
  SourceBucket:
    Value: !Ref SourceBucket
  MaxRecordsPerRun:
    Value: !Ref MaxRecordsPerRun
  KeepDays:
    Value: !Ref KeepDays
  RetrySeconds:
    Value: !Ref RetrySeconds
  ExportDelaySeconds:
    Value: !Ref ExportDelaySeconds
  UserPolicyArn:
    Description: Attach this to whoever runs hindo aws.
    Value: !Ref UserPolicy
