# Learned rules. Set `enabled: false` to switch one off, or change its code: learning again keeps what you touched.
# A rule is tried on each `action` of that name, or on all. It gives (feedback, success, suggestion), or None.
format: 1
rules:
- id: r7d85f9d
  enabled: true
  action: pick
  words: '`pick` fails when action.args.place is not state.part.at.'
  code: |
    def rule(state, action):
        if get(action, 'args', 'place') != get(state, 'part', 'at'):
            return (
                '`pick` fails when action.args.place is not state.part.at.',
                False,
                'Try it when action.args.place is state.part.at.',
            )
  by: search
  corrects: 191
  breaks: 0
  explains:
  - '{"args": {"gripper": "near", "place": "end 2"}, "name": "pick"}'
  - '{"args": {"gripper": "far", "place": "end 1"}, "name": "pick"}'
  - '{"args": {"gripper": "far", "place": "end 2"}, "name": "pick"}'
  - '{"args": {"gripper": "far", "place": "stand"}, "name": "pick"}'
  - '{"args": {"gripper": "near", "place": "stand"}, "name": "pick"}'
- id: rfc525a5
  enabled: true
  action: put
  words: '`put` fails when action.args.gripper is not state.part.at.'
  code: |
    def rule(state, action):
        if get(action, 'args', 'gripper') != get(state, 'part', 'at'):
            return (
                '`put` fails when action.args.gripper is not state.part.at.',
                False,
                'Try it when action.args.gripper is state.part.at.',
            )
  by: search
  corrects: 190
  breaks: 0
  explains:
  - '{"args": {"gripper": "far", "place": "end 2"}, "name": "put"}'
  - '{"args": {"gripper": "near", "place": "end 2"}, "name": "put"}'
  - '{"args": {"gripper": "near", "place": "end 1"}, "name": "put"}'
  - '{"args": {"gripper": "far", "place": "end 1"}, "name": "put"}'
  - '{"args": {"gripper": "far", "place": "ledge"}, "name": "put"}'
- id: r21d9e4f
  enabled: true
  action: walk
  words: '`walk` fails when state.room[action.args.key] is below 0.175.'
  code: |
    def rule(state, action):
        if number(get(state, 'room', get(action, 'args', 'key'))) < 0.175:
            return (
                '`walk` fails when state.room[action.args.key] is below 0.175.',
                False,
                'Try it when state.room[action.args.key] is at least 0.175.',
            )
  by: search
  corrects: 75
  breaks: 18
  explains:
  - '{"args": {"key": "A"}, "name": "walk"}'
  - '{"args": {"key": "W+left"}, "name": "walk"}'
  - '{"args": {"key": "D"}, "name": "walk"}'
  - '{"args": {"key": "W+right"}, "name": "walk"}'
  - '{"args": {"key": "S"}, "name": "walk"}'
  - '{"args": {"key": "W"}, "name": "walk"}'
- id: r2e624f3
  enabled: true
  action: put
  words: '`put` fails when action.args.place is not in state.reach[action.args.gripper].'
  code: |
    def rule(state, action):
        if not has(get(state, 'reach', get(action, 'args', 'gripper')), get(action, 'args', 'place')):
            return (
                '`put` fails when action.args.place is not in state.reach[action.args.gripper].',
                False,
                'Try it when action.args.place is in state.reach[action.args.gripper].',
            )
  by: search
  corrects: 94
  breaks: 0
  explains:
  - '{"args": {"gripper": "near", "place": "end 2"}, "name": "put"}'
  - '{"args": {"gripper": "near", "place": "end 1"}, "name": "put"}'
- id: rb7b626e
  enabled: true
  action: pick
  words: '`pick` fails when action.args.place is not in state.reach[action.args.gripper].'
  code: |
    def rule(state, action):
        if not has(get(state, 'reach', get(action, 'args', 'gripper')), get(action, 'args', 'place')):
            return (
                '`pick` fails when action.args.place is not in state.reach[action.args.gripper].',
                False,
                'Try it when action.args.place is in state.reach[action.args.gripper].',
            )
  by: search
  corrects: 86
  breaks: 0
  explains:
  - '{"args": {"gripper": "near", "place": "end 2"}, "name": "pick"}'
  - '{"args": {"gripper": "far", "place": "stand"}, "name": "pick"}'
  - '{"args": {"gripper": "near", "place": "end 1"}, "name": "pick"}'
- id: r78a05d8
  enabled: true
  action: put
  words: '`put` fails when state.part.kind is not state.takes[action.args.place].'
  code: |
    def rule(state, action):
        if get(state, 'part', 'kind') != get(state, 'takes', get(action, 'args', 'place')):
            return (
                '`put` fails when state.part.kind is not state.takes[action.args.place].',
                False,
                'Try it when state.part.kind is state.takes[action.args.place].',
            )
  by: search
  corrects: 66
  breaks: 0
  explains:
  - '{"args": {"gripper": "far", "place": "end 2"}, "name": "put"}'
  - '{"args": {"gripper": "near", "place": "end 2"}, "name": "put"}'
  - '{"args": {"gripper": "near", "place": "end 1"}, "name": "put"}'
  - '{"args": {"gripper": "far", "place": "end 1"}, "name": "put"}'
