CREATE TABLE public.events (
    game_id text NOT NULL,
    seq integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    creator_key text NOT NULL,
    joiner_key text,
    seq integer NOT NULL,
    status text NOT NULL,
    listed integer NOT NULL,
    deadline bigint,
    created_wall bigint NOT NULL,
    summary text NOT NULL
);
CREATE TABLE public.instances (
    id text NOT NULL,
    seen_at bigint NOT NULL
);
CREATE TABLE public.presence (
    game_id text NOT NULL,
    instance_id text NOT NULL,
    attendee text NOT NULL,
    sockets integer NOT NULL,
    changed_at bigint NOT NULL
);
CREATE TABLE public.timeline (
    game_time bigint NOT NULL,
    wall bigint NOT NULL
);
CREATE TABLE public.triagonal_migrations (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.triagonal_migrations_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
INSERT INTO public.events VALUES ('Zc8Td7NWvcr96Cnr', 1, '{"type":"created","seq":1,"at":149,"challenge":{"variant":"raumschach","timing":{"kind":"clock","baseMs":900000,"incrementMs":10000},"side":"white","listed":true},"name":"Ada","firstTurn":"white","date":1798233074003}');
INSERT INTO public.events VALUES ('Zc8Td7NWvcr96Cnr', 2, '{"type":"joined","name":"Bo","creatorSide":"white","seq":2,"at":222}');
INSERT INTO public.events VALUES ('Zc8Td7NWvcr96Cnr', 3, '{"type":"moved","uci":"Ab2Ab3","seq":3,"at":266}');
INSERT INTO public.events VALUES ('Zc8Td7NWvcr96Cnr', 4, '{"type":"offered","offer":"takeback","side":"white","seq":4,"at":321}');
INSERT INTO public.events VALUES ('Zc8Td7NWvcr96Cnr', 5, '{"type":"took-back","plies":1,"seq":5,"at":335}');
INSERT INTO public.events VALUES ('Zc8Td7NWvcr96Cnr', 6, '{"type":"moved","uci":"Aa2Aa3","seq":6,"at":351}');
INSERT INTO public.events VALUES ('Zc8Td7NWvcr96Cnr', 7, '{"type":"moved","uci":"Ea4Ea3","seq":7,"at":369}');
INSERT INTO public.events VALUES ('Zc8Td7NWvcr96Cnr', 8, '{"type":"offered","offer":"draw","side":"black","seq":8,"at":397}');
INSERT INTO public.events VALUES ('Zc8Td7NWvcr96Cnr', 9, '{"type":"declined","offer":"draw","side":"white","seq":9,"at":420}');
INSERT INTO public.events VALUES ('Zc8Td7NWvcr96Cnr', 10, '{"type":"moved","uci":"Ab1Cb2","seq":10,"at":437}');
INSERT INTO public.events VALUES ('Zc8Td7NWvcr96Cnr', 11, '{"type":"moved","uci":"Ec4Ec3","seq":11,"at":462}');
INSERT INTO public.events VALUES ('Zc8Td7NWvcr96Cnr', 12, '{"type":"moved","uci":"Cb2Eb3","result":{"winner":"white","reason":"checkmate"},"seq":12,"at":499}');
INSERT INTO public.events VALUES ('Zc8Td7NWvcr96Cnr', 13, '{"type":"offered","offer":"rematch","side":"black","seq":13,"at":530}');
INSERT INTO public.events VALUES ('Zc8Td7NWvcr96Cnr', 14, '{"type":"rematched","gameId":"tZgyYDfMnbotuXPp","seq":14,"at":559}');
INSERT INTO public.events VALUES ('tZgyYDfMnbotuXPp', 1, '{"type":"created","seq":1,"at":559,"challenge":{"variant":"raumschach","timing":{"kind":"clock","baseMs":900000,"incrementMs":10000},"side":"black","listed":true},"name":"Ada","firstTurn":"white","date":1798233074405}');
INSERT INTO public.events VALUES ('tZgyYDfMnbotuXPp', 2, '{"type":"joined","seq":2,"at":559,"name":"Bo","creatorSide":"black"}');
INSERT INTO public.events VALUES ('tZgyYDfMnbotuXPp', 3, '{"type":"moved","uci":"Aa2Aa3","seq":3,"at":633}');
INSERT INTO public.events VALUES ('tZgyYDfMnbotuXPp', 4, '{"type":"moved","uci":"Ea4Ea3","seq":4,"at":660}');
INSERT INTO public.events VALUES ('j7kiAqAGg56xjPMe', 1, '{"type":"created","seq":1,"at":689,"challenge":{"variant":"hdc","timing":{"kind":"days","days":3},"side":"random","listed":false},"name":"Ada","firstTurn":"white","date":1798233074552}');
INSERT INTO public.games VALUES ('tZgyYDfMnbotuXPp', 'R3v43f-iflKFh3J9EYGMAwRKIvFpIySXAhKHvJcZgOc', 'Lzl_gK0BRQ-RyQoWlb4xXbIHhKKPT2-MQOXHEGEW3FA', 4, 'playing', 1, 900660, 1798233074405, '{"id":"tZgyYDfMnbotuXPp","seq":4,"status":"playing","variant":"raumschach","timing":{"kind":"clock","baseMs":900000,"incrementMs":10000},"side":"black","listed":true,"customStart":false,"date":1798233074405,"names":{"creator":"Ada","joiner":"Bo"},"creatorSide":"black","turn":"white","plies":2}');
INSERT INTO public.games VALUES ('j7kiAqAGg56xjPMe', 'R3v43f-iflKFh3J9EYGMAwRKIvFpIySXAhKHvJcZgOc', NULL, 1, 'open', 0, 1209600689, 1798233074552, '{"id":"j7kiAqAGg56xjPMe","seq":1,"status":"open","variant":"hdc","timing":{"kind":"days","days":3},"side":"random","listed":false,"customStart":false,"date":1798233074552,"names":{"creator":"Ada"},"turn":"white","plies":0}');
INSERT INTO public.games VALUES ('Zc8Td7NWvcr96Cnr', 'R3v43f-iflKFh3J9EYGMAwRKIvFpIySXAhKHvJcZgOc', 'Lzl_gK0BRQ-RyQoWlb4xXbIHhKKPT2-MQOXHEGEW3FA', 14, 'over', 1, NULL, 1798233074003, '{"id":"Zc8Td7NWvcr96Cnr","seq":14,"status":"over","variant":"raumschach","timing":{"kind":"clock","baseMs":900000,"incrementMs":10000},"side":"white","listed":true,"customStart":false,"date":1798233074003,"names":{"creator":"Ada","joiner":"Bo"},"creatorSide":"white","turn":"black","plies":5,"result":{"winner":"white","reason":"checkmate"}}');
INSERT INTO public.instances VALUES ('7SfyWCLgbgxd_V9u', 0);
INSERT INTO public.presence VALUES ('Zc8Td7NWvcr96Cnr', '7SfyWCLgbgxd_V9u', 'spectator', 0, 245);
INSERT INTO public.presence VALUES ('Zc8Td7NWvcr96Cnr', '7SfyWCLgbgxd_V9u', 'joiner', 0, 584);
INSERT INTO public.presence VALUES ('Zc8Td7NWvcr96Cnr', '7SfyWCLgbgxd_V9u', 'creator', 0, 618);
INSERT INTO public.presence VALUES ('tZgyYDfMnbotuXPp', '7SfyWCLgbgxd_V9u', 'creator', 0, 678);
INSERT INTO public.presence VALUES ('j7kiAqAGg56xjPMe', '7SfyWCLgbgxd_V9u', 'creator', 0, 814);
INSERT INTO public.presence VALUES ('tZgyYDfMnbotuXPp', '7SfyWCLgbgxd_V9u', 'joiner', 0, 825);
INSERT INTO public.timeline VALUES (0, 1798233073835);
INSERT INTO public.triagonal_migrations VALUES ('0001-games', '2026-12-25T21:11:13.764Z');
INSERT INTO public.triagonal_migrations_lock VALUES ('migration_lock', 0);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.instances
    ADD CONSTRAINT instances_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (game_id, instance_id, attendee);
ALTER TABLE ONLY public.triagonal_migrations_lock
    ADD CONSTRAINT triagonal_migrations_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.triagonal_migrations
    ADD CONSTRAINT triagonal_migrations_pkey PRIMARY KEY (name);
CREATE INDEX games_by_creator ON public.games USING btree (creator_key);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX games_by_joiner ON public.games USING btree (joiner_key);
CREATE INDEX games_in_lobby ON public.games USING btree (listed, status, created_wall);
